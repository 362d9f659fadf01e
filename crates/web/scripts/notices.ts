// Prints the licence notices of the crates in the command, for the release archive.

import { ofTheCommand } from "./licences";

console.log(ofTheCommand());
