/** The heading that the reader was under when they chose another version, which may lack it. */
export const sought: { current?: { anchor: string; title: string } } = {};
