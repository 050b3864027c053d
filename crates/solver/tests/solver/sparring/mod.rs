//! Opponents and referees, shared by the tests and the benchmarks.

pub mod baseball;
pub mod mukjjippa;
