// The controls under a video file.

import { byId, setText } from "./dom.js";
import { clock } from "./words.js";

const ARROW_STEPS_S = { ArrowLeft: -5, ArrowDown: -5, ArrowRight: 5, ArrowUp: 5 };

export function bindPlayer(footage, signal) {
  const { video } = footage;
  const [play, position, speed, loop] = ["play", "position", "speed", "loop"].map(byId);

  function refresh() {
    // A recording that was never finalised has no duration until it has been played.
    const duration = Number.isFinite(video.duration) ? video.duration : video.currentTime;
    setText(play, video.paused ? "Play" : "Pause");
    setText(byId("video-time"), `${clock(video.currentTime)} / ${clock(duration)}`);
    Object.assign(position, { max: duration, value: video.currentTime, ariaValueText: clock(video.currentTime) });
  }

  function applySettings() {
    Object.assign(video, { playbackRate: Number(speed.value), loop: loop.checked });
  }

  play.onclick = () => (video.paused ? footage.play() : video.pause());
  position.oninput = () => (video.currentTime = position.valueAsNumber);
  position.onkeydown = (event) => {
    if (!(event.key in ARROW_STEPS_S)) return;
    event.preventDefault();
    video.currentTime += ARROW_STEPS_S[event.key];
  };
  speed.onchange = loop.onchange = applySettings;
  for (const name of ["play", "pause", "timeupdate"]) video.addEventListener(name, refresh, { signal });
  applySettings();
  refresh();
}
