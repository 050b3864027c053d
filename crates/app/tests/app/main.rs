//! Tabs, storage, a server and time, all in memory. One binary, so that the suite links once.

mod backup;
mod computer;
mod daily;
mod history;
mod home;
mod links;
mod local;
mod rooms;
mod routes;
mod stored;
mod support;
