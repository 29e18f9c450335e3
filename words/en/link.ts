/** Playing a friend on another machine. */
export const link = {
  title: "A friend on another machine",
  pasteHelp: "Type or paste the invitation that your friend's screen shows.",
  pasteExample: "It looks like {$example}. Letter case does not matter.",
  notInvitation: "{$given} is not an invitation, which looks like ADDRESS:PORT/CODE",
  badPort: "the invitation's port is {$port}, and must be from 1 to 65535",
  badCode: "the invitation must end in a code of {$count} letters and digits",
  badBind: "{$flag} must be an IP address of this machine, such as 127.0.0.1, not {$given}",
  sharedSeed:
    "in a game with a friend, both machines make the seed together, so you cannot choose it",
  unplayable: "that game cannot be played with a friend on another machine",
  damagedSave: "this game cannot be continued: its file in the links folder is missing or damaged",
  noNetwork: "this Parlor has no network",
  youUpgrade:
    "Your friend has a newer Parlor (protocol {$theirs}, and yours is {$yours}). You need to upgrade.",
  friendUpgrades:
    "Your friend has an older Parlor (protocol {$theirs}, and yours is {$yours}). They need to upgrade.",

  giveThis: "Give your friend this invitation:",
  howToJoin: "They paste it into Parlor's menu, or run: parlor join INVITATION",
  otherAddresses: "This machine is also at {$addresses}.",
  onlyHere: "That address works only on this machine, or through a tunnel such as ssh -L.",
  noRelay: "There is no server in between: their machine must reach this one.",
  waiting: "Waiting for your friend...",
  waitingFor: "Waiting for {$name}, who finds this game under Continue.",
  ifMoved: "If this machine's address has changed, give them the invitation again:",
  calling: "Calling {$place}...",
  callingFor: "Calling {$name} at {$place}. They find this game under Continue.",
  ifHostMoved: "If their address has changed, paste their new invitation into the menu.",
  dealing: "Connected. Starting the game...",
  copy: "copy",
  copied: "Copied, if this terminal allows it.",
  tryAgain: "try again",

  isDown: "Not connected to {$name}. Parlor keeps trying.",
  hasLeft: "{$name} has left.",
  hasLeftGame: "{$name} has left. The game goes on when they choose Continue.",
  isUntold: "{$name} may not have the result yet. Parlor keeps trying.",
  isUnsaved: "The game cannot be saved, so it waits.",
  doubtfulClock: "{$name}'s clock does not match the time measured here.",
  isPaused: "Paused. Either of you can resume.",
  awaitsResult: "Waiting for {$name} to finish.",
  hasFinished: "{$name} has finished. Play on to the end of your board.",
  says: "{$name}: {$text}",
  typing: "Say: {$text}_",
  cannotSay: "No more messages can be sent in this game.",
  declined: "{$name} has declined.",
  tookBack: "A move was taken back.",
  resigning: "You have resigned. The game ends when {$name}'s machine is told.",
  handicapFor: "{$amount} for {$name}",
  starts: "{$name} first",
  balanced: "a balanced opening",
  setStart: "a chosen start",
  chooseGame: "Offer another game",

  agree: "agree",
  decline: "decline",
  takeBack: "take back",
  offerDraw: "offer a draw",
  chat: "chat",
  rematch: "rematch",
  otherGame: "another game",
  leave: "leave",
} as const;

/** Why two ends are apart. */
export const linkTrouble = {
  refused:
    "Nothing is listening at {$place}. Check the port, and that your friend's invitation is still on screen.",
  unknownName: "No machine is known as {$address}. Check the spelling, or use its IP address.",
  unreachable: "There is no route to {$address}. Are you both on the same network or VPN?",
  noAnswer:
    "No answer from {$place}. A firewall may block the port, or you are on different networks.",
  silent: "Something listens at {$place} but does not answer. It may not be Parlor.",
  notParlor: "A program that is not Parlor answers at {$place}. Check the port.",
  closed:
    "{$place} closed the connection. If it is a tunnel, Parlor is not hosting at its far end.",
  wrongCode: "Parlor answers at {$place}, but the code is wrong. Check it, or ask for a new one.",
  taken: "Someone else has joined that game, or its save is no longer on this machine.",
  disagree: "Your two saves of this game do not match, so it cannot go on.",
  replaced: "This game has been opened in another window.",
  foul: "Your friend's program sent something that the rules do not allow.",
  portTaken: "another program is listening at {$place}",
  cannotBind: "this machine cannot listen at {$place}",
} as const;

/** A friend's offers. */
export const linkAsked = {
  takeBack: "{$name} asks to take back a move. Press y to agree, n to decline.",
  draw: "{$name} offers a draw. Press y to agree, n to decline.",
  pause: "{$name} asks for a pause. Press y to agree, n to decline.",
  again: "{$name} offers a rematch. Press y to agree, or Tab for more.",
  play: "{$name} offers {$game}. Play? y/n",
} as const;

/** One's own offers, while they wait for an answer. */
export const linkSent = {
  takeBack: "You have asked {$name} to let you take back a move.",
  draw: "You have offered {$name} a draw.",
  pause: "You have asked {$name} for a pause.",
  again: "You have offered {$name} a rematch.",
  play: "You have offered {$name} another game.",
} as const;
