import { describeThisDevice } from "../alarms/browser/this-device.ts";

describeThisDevice();
