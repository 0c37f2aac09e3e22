export { OLD_MODULES, OLD_NAMES as OLD_BUILTINS, OLD_NAMES as OLD_MEMBERS } from "./removed";
