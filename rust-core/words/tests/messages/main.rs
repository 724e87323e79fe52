//! The Fluent files agree with the source and with each other, and say the right things.
#![cfg(test)]

mod files;
mod ids;
mod patterns;
mod speaking;
