/** A view imports its style sheet, and the build collects them in the order of the imports. */
declare module "*.css";
