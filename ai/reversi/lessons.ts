import type { Lesson } from "../training/tutor.ts";

/** The positions come from games between Parlor's weaker levels. */
export const LESSONS: readonly Lesson[] = [
  {
    name: "Corners",
    position: "-------- O------- -OOOO--- --XOOO-- --OOOO-- -OOOOO-- --O-XO-- --XOOOO- X",
    teaching: [
      "Nothing can flip a disc in a corner, nor the run of discs that leans on it.",
      "Find the move that gives you discs for good.",
    ],
    answers: ["h8"],
    moral: "All six discs from c8 to h8 are yours to the end of the game.",
  },
  {
    name: "X-squares",
    position: "--OO-X-- --OOX--- --OOOOO- --OOOO-- -OOOOO-- ---OO-O- ----O--- -------- X",
    teaching: [
      "b2, g2, b7 and g7 are the X-squares. A disc on one is a stepping stone to the corner.",
      "One of your four moves gives a corner away. Play any other.",
    ],
    answers: ["g4", "a6", "e8"],
    moral: "After b2, White would take a1 at once. Leave an X-square while its corner is empty.",
  },
  {
    name: "Flip few",
    position: "-------- -------- ---O---- --OOO--X -OOOOOX- ---O-O-- -----O-- -------- X",
    teaching: [
      "Only the last count matters. Early on, each disc that you flip is one more for your rival " +
      "to jump over.",
      "You have two moves. Choose the modest one.",
    ],
    answers: ["e7"],
    moral: "e7 flips one disc and leaves White 4 moves. a5 flips five, and leaves 7.",
  },
  {
    name: "Mobility",
    position: "---XXX-- ---OX--- --OOO--- OOOOOO-- --OOO-O- ---O---- ----O--- -------- X",
    teaching: [
      "A player with few moves must soon make a bad one. So count your rival's moves, not discs.",
      "Find the move that leaves White only two.",
    ],
    answers: ["c2"],
    moral: "White has two moves left, where any other move of yours leaves five or more.",
  },
  {
    name: "The frontier",
    position: "--O-X--- ---OX--- --OOOO-- --OOOOO- --OOO--- -------- -------- -------- X",
    teaching: [
      "Discs that touch an empty square are the frontier. Your rival's moves all start beside yours.",
      "White's discs wall in the bottom and both sides. Move without breaking that wall.",
    ],
    answers: ["c2"],
    moral: "The wall stands, so White cannot play below it, and you still can.",
  },
  {
    name: "Edges",
    position: "----X--- ---X---- -OXOO--- --OOOO-- -OOOOOO- ---OOO-- ---OO--- -XXXXO-- X",
    teaching: [
      "An edge disc can be flipped only along its edge, and that is also the road to a corner.",
      "White threatens to take a8 across your four discs. Stop it.",
    ],
    answers: ["g8"],
    moral: "With six in a row and no white disc beside them, the edge is safe.",
  },
  {
    name: "The wedge",
    position: "-O-O---- --OO---- --OOOX-- -OXOOO-- -XOOO--- X------- -------- -------- X",
    teaching: [
      "A disc that is played between two of your rival's on an edge cannot be flipped back.",
      "Find the wedge that wins a corner.",
    ],
    answers: ["c1"],
    moral: "White cannot flip c1, so your next move takes a1 across b1.",
  },
  {
    name: "Parity",
    position: "X-XXXX-O X-XXXXOO XOOOXOOO XOOXOXOO XOXOXXOO XOOOOXOO X-XXXOOO XXXXXXXX X",
    teaching: [
      "Whoever moves last in a hole keeps what that move flips. Play into odd holes, and leave " +
      "the even ones to your rival.",
      "One move wins and one loses.",
    ],
    answers: ["g1"],
    moral: "g1 fills a hole of one, and wins by 8. b2 opens a hole of two, and loses by 2.",
  },
];
