declare const RELEASE: { version: string; offlinePage: string; files: string[] };
