function twoDigits(number: number): string {
  return `0${Math.floor(number)}`.slice(-2);
}

/** As 4:05 or 1:04:05, and never below zero. */
export function countdown(secondsLeft: number): string {
  const seconds = Math.max(Math.round(secondsLeft), 0);
  const rest = twoDigits(seconds % 60);
  if (seconds < 3600) return `${Math.floor(seconds / 60)}:${rest}`;
  return `${Math.floor(seconds / 3600)}:${twoDigits((seconds / 60) % 60)}:${rest}`;
}
