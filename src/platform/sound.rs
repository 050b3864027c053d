//! Short synthesised sounds, and vibration.

use std::cell::OnceCell;

use hanpan_core::Millis;
use hanpan_core::baseball::Verdict;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{AudioContext, OscillatorType};

use super::clock::{after, now};
use super::dom::window;
use super::js::{call, navigator, property};

/// Seconds between notes. The lamps and the hands keep the same beat in CSS.
const BEAT: f64 = 0.14;
/// Opening the audio device is slow, so it waits until the move has been painted.
const AFTER_PAINT_MS: u32 = 40;
/// A sound that had to wait longer than this for a tap no longer belongs to anything.
const TOO_LATE: Millis = 500;

#[derive(Clone, Copy, PartialEq)]
pub enum Cue {
    Verdict(Verdict),
    Throw,
    Tick,
    Win,
    Lose,
    Draw,
}

thread_local! {
    static AUDIO: OnceCell<Option<AudioContext>> = const { OnceCell::new() };
}

fn audio() -> Option<AudioContext> {
    AUDIO.with(|audio| audio.get_or_init(|| AudioContext::new().ok()).clone())
}

/// Chromium starts its audio service with the first `AudioContext`, blocking the page for up to
/// 100 ms. Listing the devices starts it in the background, with no prompt; the list is not read.
pub fn warm_up() {
    spawn_local(async {
        let _ = call(&navigator("mediaDevices"), "enumerateDevices", &JsValue::UNDEFINED).await;
    });
}

/// Call it during a tap. An iPhone lets audio start only then, and stops it at each app switch.
pub fn start() {
    audio();
    resume();
}

/// The same, for audio that has been started.
pub fn resume() {
    let stopped = AUDIO.with(|audio| audio.get()?.clone()).filter(|audio| property(audio, "state") != "running");
    if let Some(Ok(resuming)) = stopped.map(|audio| audio.resume()) {
        // Awaited only so that a refusal is not reported as an error.
        spawn_local(async { drop(JsFuture::from(resuming).await) });
    }
}

pub fn play(cue: Cue) {
    // Before the first tap, browsers refuse both and complain in the console.
    if property(&navigator("userActivation"), "hasBeenActive") == JsValue::FALSE {
        return;
    }
    let (notes, buzz): (Vec<u16>, u32) = match cue {
        Cue::Verdict(Verdict::OUT) => (vec![196], 30),
        Cue::Verdict(Verdict { strikes, balls }) => {
            ([vec![880; strikes.min(4).into()], vec![587; balls.min(4).into()]].concat(), 15)
        }
        Cue::Throw => (vec![392, 392, 392, 659], 20),
        Cue::Tick => (vec![1175], 10),
        Cue::Win => (vec![523, 659, 784, 1047, 784, 1047], 150),
        Cue::Lose => (vec![392, 330, 262], 60),
        Cue::Draw => (vec![440, 440], 40),
    };
    after(AFTER_PAINT_MS, move || {
        if navigator("vibrate").is_function() {
            window().navigator().vibrate_with_duration(buzz);
        }
        spawn_local(async move { drop(sound(&notes).await) });
    });
}

async fn sound(notes: &[u16]) -> Result<(), JsValue> {
    let (audio, asked_at) = (audio().ok_or(JsValue::NULL)?, now());
    call(&audio, "resume", &JsValue::UNDEFINED).await?;
    if now().abs_diff(asked_at) > TOO_LATE {
        return Ok(());
    }
    let mut start = audio.current_time();
    for &hertz in notes {
        let (tone, volume) = (audio.create_oscillator()?, audio.create_gain()?);
        tone.set_type(OscillatorType::Triangle);
        tone.frequency().set_value(hertz.into());
        volume.gain().set_value_at_time(0.16, start)?.exponential_ramp_to_value_at_time(0.001, start + BEAT * 1.4)?;
        tone.connect_with_audio_node(&volume)?.connect_with_audio_node(&audio.destination())?;
        tone.start_with_when(start)?;
        tone.stop_with_when(start + BEAT * 1.5)?;
        start += BEAT;
    }
    Ok(())
}
