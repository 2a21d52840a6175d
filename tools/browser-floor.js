/** The oldest browsers that Mandli supports, under their names in browser-compat-data. */
export const FLOOR = { chrome: "90", safari_ios: "15.4" };
