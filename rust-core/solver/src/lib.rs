//! Par, hints, new levels and the computer mouse.
