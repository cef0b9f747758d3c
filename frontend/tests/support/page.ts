// Import it first: the views of components look for a page as they load.
Object.assign(globalThis, {
  addEventListener() {},
  document: { addEventListener() {}, documentElement: { getAttribute: () => "" } },
});
