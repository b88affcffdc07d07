// The components that the one-file edition and the static site add to the client.
import "./edition.css";
import type { Edition } from "../../platform/edition";
import { OtherDevices, OtherDevicesPage } from "./other-devices";
import { StatusBar } from "./status-bar";
import { LicencesPage, StorageSection } from "./storage-section";

export const BROWSER_EDITION: Edition = {
  pages: new Map([
    ["help", OtherDevicesPage],
    ["licences", LicencesPage],
  ]),
  ShareFallback: OtherDevices,
  StorageSection,
  StatusBar,
};
