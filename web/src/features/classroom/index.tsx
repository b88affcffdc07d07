// The classroom pages that the router loads as one chunk.
import "./classroom.css";
import "./term.css";

export { PupilPage } from "./pupil/pupil-page";
export { TeacherHomePage } from "./teacher-home";
export { TeacherPage } from "./teacher-page";
