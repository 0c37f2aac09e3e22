export { evidentType } from "../libraries/evident-type";
