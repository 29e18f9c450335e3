export const THEME_NAMES = ["dark", "light", "colorblind", "mono"] as const;
