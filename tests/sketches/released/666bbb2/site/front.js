import { keepForOffline } from "./loader.js";

addEventListener("load", () => void keepForOffline());
