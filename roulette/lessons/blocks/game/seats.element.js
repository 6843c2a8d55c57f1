import { defineElement } from "../../../ui/kit/dom.js";
import { drawSeats } from "../../../ui/table/seats_view.js";

defineElement("r-seats", (host) => ({ show: ({ name, seats }) => drawSeats(host, name, seats) }));
