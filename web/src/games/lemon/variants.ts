// The differences between Lemon and Limonada, for pages that have no game view.

const VARIANTS = {
  lemon: {
    setCount: 13,
    set: ["7C", "7D", "7S", "7H"],
    otherCard: "KS",
    omittedTopic: "rules-uno",
  },
  limonada: {
    setCount: 27,
    set: ["red-7", "yellow-7", "green-7", "blue-7"],
    otherCard: "green-2",
    omittedTopic: "rules-teams",
  },
};

/** `set` and `otherCard` are examples. `omittedTopic` is the rule of the other variant only. */
export const getVariant = (game: string) => VARIANTS[game as keyof typeof VARIANTS];
