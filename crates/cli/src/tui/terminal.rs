//! Takes over the terminal, and gives it back however the program ends.

use std::io::{self, BufWriter, Stdout};
use std::mem::ManuallyDrop;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::Duration;
use std::{env, panic, thread};

use ratatui::backend::CrosstermBackend;
use ratatui::crossterm::event::{
    self, DisableMouseCapture, EnableMouseCapture, Event, KeyCode, KeyModifiers, MouseEventKind,
};
use ratatui::crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};
use ratatui::crossterm::{cursor, execute};
use ratatui::style::Color;
use ratatui::{Frame, Terminal};

use super::keyboard::Keyboard;

/// Enough for a whole frame, which flickers if it is written in parts.
const FRAME_BYTES: usize = 64 * 1024;

pub(super) enum Input {
    Event(Event),
    Tick,
    Suspend,
    Quit,
}

pub(super) struct Console {
    /// Dropping it would show the cursor, and panic if the window has been closed. `leave` does that instead.
    terminal: ManuallyDrop<Terminal<CrosstermBackend<BufWriter<Stdout>>>>,
    /// Keys and signals come down one channel, so a signal never cuts into a move.
    inputs: Receiver<Input>,
    has_colour: bool,
}

impl Console {
    pub(super) fn open() -> io::Result<Self> {
        let (sender, inputs) = mpsc::channel();
        forward_signals(sender.clone())?;
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            leave();
            report(info);
        }));
        let output = BufWriter::with_capacity(FRAME_BYTES, io::stdout());
        let console = Self {
            terminal: ManuallyDrop::new(Terminal::new(CrosstermBackend::new(output))?),
            inputs,
            has_colour: env::var_os("NO_COLOR").is_none_or(|value| value.is_empty()),
        };
        enter()?;
        // This starts the watch for resizes, which must come before the first frame is measured.
        event::poll(Duration::ZERO)?;
        thread::Builder::new().spawn(move || forward_events(&sender))?;
        Ok(console)
    }

    pub(super) fn draw(&mut self, draw: impl FnOnce(&mut Frame)) -> io::Result<()> {
        self.terminal.draw(|frame| {
            draw(frame);
            if !self.has_colour {
                for cell in &mut frame.buffer_mut().content {
                    cell.set_fg(Color::Reset).set_bg(Color::Reset);
                }
            }
        })?;
        Ok(())
    }

    /// Sleeps until there is input, or until `tick` has passed.
    pub(super) fn next_input(&self, tick: Option<Duration>) -> Input {
        match self.inputs.recv_timeout(tick.unwrap_or(Duration::MAX)) {
            Ok(input) => input,
            Err(RecvTimeoutError::Timeout) => Input::Tick,
            Err(RecvTimeoutError::Disconnected) => Input::Quit,
        }
    }

    /// Returns when the shell brings the program back. Windows has no job control, so there it is at once.
    pub(super) fn suspend(&mut self) -> io::Result<()> {
        leave();
        #[cfg(unix)]
        signal_hook::low_level::emulate_default_handler(signal_hook::consts::SIGTSTP)?;
        enter()?;
        let size = self.terminal.size()?;
        self.terminal.resize(size.into())
    }
}

impl Drop for Console {
    fn drop(&mut self) {
        if !thread::panicking() {
            leave();
        }
    }
}

fn enter() -> io::Result<()> {
    terminal::enable_raw_mode()?;
    execute!(io::stdout(), EnterAlternateScreen, EnableMouseCapture)
}

fn leave() {
    // If these fail, the terminal has gone.
    let _ = execute!(io::stdout(), DisableMouseCapture, LeaveAlternateScreen, cursor::Show);
    let _ = terminal::disable_raw_mode();
}

fn forward_events(sender: &Sender<Input>) -> Result<(), mpsc::SendError<Input>> {
    let mut keyboard = Keyboard::default();
    while let Ok(event) = event::read() {
        let event = event.as_key_event().map_or(event, |key| Event::Key(keyboard.read(key)));
        let is_control = |letter| {
            event.as_key_press_event().is_some_and(|key| {
                (key.code, key.modifiers) == (KeyCode::Char(letter), KeyModifiers::CONTROL)
            })
        };
        match event {
            _ if is_control('c') => sender.send(Input::Quit)?,
            _ if is_control('z') => sender.send(Input::Suspend)?,
            Event::Mouse(mouse) if mouse.kind == MouseEventKind::Moved => {}
            event => sender.send(Input::Event(event))?,
        }
    }
    sender.send(Input::Quit)
}

#[cfg(unix)]
fn forward_signals(sender: Sender<Input>) -> io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};
    let mut signals = signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP])?;
    let input = |signal| if signal == SIGTSTP { Input::Suspend } else { Input::Quit };
    thread::Builder::new()
        .spawn(move || signals.forever().try_for_each(|signal| sender.send(input(signal))))?;
    Ok(())
}

/// Windows sends Ctrl-C as a key, and each move is saved before a closed window can end the program.
#[cfg(not(unix))]
fn forward_signals(_: Sender<Input>) -> io::Result<()> {
    Ok(())
}
