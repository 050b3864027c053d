//! One binary, so that the suite links once.

mod baseball;
mod beat;
mod bounds;
mod cheating_guest;
mod cheating_host;
mod codes;
mod endings;
mod handover;
mod holds;
mod knockout;
mod leaks;
mod link;
mod members;
mod mukjjippa;
mod pauses;
mod properties;
mod race;
mod records;
mod seats;
mod series;
mod settings;
mod simulation;
mod support;
mod typing;
mod unjournaled;
mod wire;
