//! One binary, so that the suite links once.

mod baseball;
mod bounds;
mod cheating_guest;
mod cheating_host;
mod codes;
mod holds;
mod leaks;
mod link;
mod mukjjippa;
mod pauses;
mod properties;
mod records;
mod seats;
mod series;
mod settings;
mod simulation;
mod support;
mod typing;
mod wire;
