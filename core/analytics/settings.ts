export interface AnalyticsSettings {
  token: string;
  /** With no final slash. Left out, the library's own ingestion host is used. */
  host?: string;
}
