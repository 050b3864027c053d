//! The online module: a wasm file that the page imports when a room is opened.

use hanpan::RoomHandle;
use js_sys::Function;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct Room(RoomHandle);

#[wasm_bindgen]
pub fn open(start: &[u8], wake: Function) -> Option<Room> {
    RoomHandle::open(start, wake).map(Room)
}

#[wasm_bindgen]
impl Room {
    pub fn step(&self, call: &[u8]) -> Vec<u8> {
        self.0.step(call)
    }
}

fn main() {}
