// The plugin puts this in the place of these components when a site has no analytics.
const Nothing = (): null => null;

export { Nothing as AnalyticsChoice, Nothing as PageFeedback };
