//! Short synthesised sounds, and vibration.

use std::cell::OnceCell;

use hanpan_core::Millis;
use hanpan_core::baseball::Verdict;
use js_sys::Array;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{AudioContext, OscillatorNode, OscillatorType};

use super::clock::{after, now};
use super::dom::window;
use super::js::{call, navigator, property};

/// Seconds between notes. The lamps and the hands keep the same beat in CSS.
const BEAT: f64 = 0.14;
/// Opening the audio device is slow, so it waits until the move has been painted.
const AFTER_PAINT_MS: u32 = 40;
const LAST_BUZZ_MS: u32 = 60;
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
    if !is_allowed() {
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
        vibrate(&[buzz]);
        spawn_local(async move { drop(sound(&notes).await) });
    });
}

async fn sound(notes: &[u16]) -> Result<(), JsValue> {
    let (audio, asked_at) = (audio().ok_or(JsValue::NULL)?, now());
    call(&audio, "resume", &JsValue::UNDEFINED).await?;
    if now().abs_diff(asked_at) > TOO_LATE {
        return Ok(());
    }
    for (&hertz, count) in notes.iter().zip(0..) {
        note(&audio, hertz, audio.current_time() + BEAT * f64::from(count))?;
    }
    Ok(())
}

/// Before the first tap, browsers refuse sound and vibration, and complain in the console.
fn is_allowed() -> bool {
    property(&navigator("userActivation"), "hasBeenActive") != JsValue::FALSE
}

/// Milliseconds on and off by turns. It replaces the last pattern.
fn vibrate(pattern: &[u32]) {
    if navigator("vibrate").is_function() {
        window().navigator().vibrate_with_pattern(&Array::from_iter(pattern.iter().copied().map(JsValue::from)));
    }
}

/// `start` is on the audio clock.
fn note(audio: &AudioContext, hertz: u16, start: f64) -> Result<OscillatorNode, JsValue> {
    let (tone, volume) = (audio.create_oscillator()?, audio.create_gain()?);
    tone.set_type(OscillatorType::Triangle);
    tone.frequency().set_value(hertz.into());
    volume.gain().set_value_at_time(0.16, start)?.exponential_ramp_to_value_at_time(0.001, start + BEAT * 1.4)?;
    tone.connect_with_audio_node(&volume)?.connect_with_audio_node(&audio.destination())?;
    tone.start_with_when(start)?;
    tone.stop_with_when(start + BEAT * 1.5)?;
    Ok(tone)
}

/// The beats of one bar. They are all set ahead, on the audio clock, which a busy page cannot delay.
/// Dropping it silences those that are still to come.
pub struct Chant {
    notes: Vec<(Millis, OscillatorNode)>,
    ends: Millis,
}

impl Chant {
    pub fn at(beats: [Millis; 3]) -> Option<Self> {
        is_allowed().then_some(())?;
        let (audio, now) = (audio().filter(|audio| property(audio, "state") == "running"), now());
        let (mut notes, mut pattern, mut written_to) = (Vec::new(), vec![0], now);
        for (beat, (hertz, buzz)) in
            beats.into_iter().zip([(392, 20), (392, 20), (659, 50)]).filter(|&(beat, _)| beat > now)
        {
            pattern.extend([beat.saturating_sub(written_to) as u32, buzz]);
            written_to = beat + Millis::from(buzz);
            if let Some(audio) = &audio {
                let delay = (beat - now) as f64 / 1000.0 - property(audio, "outputLatency").as_f64().unwrap_or(0.0);
                notes.extend(note(audio, hertz, audio.current_time() + delay.max(0.0)).map(|tone| (beat, tone)));
            }
        }
        // A new pattern would cut the last third beat short.
        after(LAST_BUZZ_MS, move || {
            if let Some(first_wait) = pattern.get_mut(1) {
                *first_wait = first_wait.saturating_sub(super::clock::now().saturating_sub(now) as u32);
            }
            vibrate(&pattern);
        });
        Some(Self { notes, ends: beats[2] })
    }
}

impl Drop for Chant {
    fn drop(&mut self) {
        let now = now();
        for (_, tone) in self.notes.iter().filter(|&&(beat, _)| beat > now) {
            let _ = tone.disconnect();
        }
        if self.ends > now {
            vibrate(&[]);
        }
    }
}
