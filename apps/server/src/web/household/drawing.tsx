import type { Colour, Picture } from "@potwatch/service";
import type { Child, FC } from "hono/jsx";

const PAINTS: Record<Colour, string> = {
  red: "#d2492f",
  purple: "#7a3f6d",
  orange: "#ec9236",
  green: "#5f9a48",
  yellow: "#efc94c",
  brown: "#84563a",
  tan: "#d5ab72",
  cream: "#f0e2c0",
};
const [CLOTH, CHINA, RIM, METAL] = ["#f2e9da", "#fffdf9", "#d9cbb3", "#a9a49b"];
const GOLDEN_ANGLE = 2.39996;

/** Pieces of food, spread as a sunflower spreads its seeds: evenly, and in no visible rows. */
const Morsels: FC<{ paints: string[]; across: number; down: number }> = ({ paints, across, down }) => (
  <>
    {Array.from({ length: 34 }, (_, at) => {
      const out = Math.sqrt((at + 0.5) / 34);
      const x = Math.round(60 + across * out * Math.cos(at * GOLDEN_ANGLE));
      const y = Math.round(60 + down * out * Math.sin(at * GOLDEN_ANGLE));
      const turned = `translate(${x} ${y}) rotate(${(at * 67) % 180})`;
      const [width, height] = at % 3 === 0 ? [9, 9] : [12, 6];
      return (
        <rect
          x={-width / 2}
          y={-height / 2}
          width={width}
          height={height}
          rx="3"
          transform={turned}
          fill={paints[at % paints.length]}
        />
      );
    })}
  </>
);

type Draw = (main: string, all: string[]) => Child;

const label = (x: number, y: number, width: number, height: number): Child => (
  <rect x={x} y={y} width={width} height={height} rx="4" fill={CHINA} />
);

const SHAPES: Record<Picture["shape"], Draw> = {
  plate: (_main, all) => [
    <circle cx="60" cy="60" r="52" fill={CHINA} stroke={RIM} stroke-width="2" />,
    <circle cx="60" cy="60" r="39" fill={CLOTH} />,
    <Morsels paints={all} across={31} down={31} />,
  ],
  bowl: (main, all) => [
    <circle cx="60" cy="60" r="50" fill="#2b5c74" />,
    <circle cx="60" cy="60" r="43" fill={CHINA} />,
    <circle cx="60" cy="60" r="40" fill={main} opacity="0.55" />,
    <Morsels paints={all} across={32} down={32} />,
  ],
  tray: (main, all) => [
    <rect x="3" y="48" width="114" height="24" rx="8" fill="#8c3112" />,
    <rect x="10" y="22" width="100" height="76" rx="16" fill="#ad3c17" />,
    <rect x="16" y="28" width="88" height="64" rx="12" fill={CHINA} />,
    <rect x="16" y="28" width="88" height="64" rx="12" fill={main} opacity="0.45" />,
    <Morsels paints={all} across={37} down={25} />,
  ],
  crate: (main) => [
    [38, 82, 60].map((x) => (
      <circle cx={x} cy={x === 60 ? 50 : 56} r="17" fill={main} stroke={CLOTH} stroke-width="2" />
    )),
    <path d="M18 62h84l-5 36H23z" fill="#b98a55" />,
    <path d="M20 74h80M22 86h76" stroke={CLOTH} stroke-width="2" />,
  ],
  bag: (main) => [
    <path d="M36 18h48v12l7 66q0 6-6 6H35q-6 0-6-6l7-66z" fill={main} stroke={METAL} />,
    label(42, 54, 36, 28),
  ],
  can: (main) => [
    <rect x="32" y="24" width="56" height="74" rx="7" fill={METAL} />,
    <rect x="32" y="33" width="56" height="56" fill={main} />,
    label(44, 49, 32, 24),
  ],
  bottle: (main) => [
    <path d="M53 20h14v20q13 6 13 20v40q0 6-6 6H46q-6 0-6-6V60q0-14 13-20z" fill={main} stroke={METAL} />,
    <rect x="51" y="12" width="18" height="11" rx="3" fill={METAL} />,
    label(46, 66, 28, 26),
  ],
  carton: (main) => [
    <path d="M44 16h32v10l10 16v62H34V42l10-16z" fill={CHINA} stroke={METAL} />,
    <path d="M34 58h52v32H34z" fill={main} />,
    <path d="M44 26h32M34 42h52" stroke={METAL} />,
  ],
  jar: (main) => [
    <rect x="35" y="36" width="50" height="64" rx="11" fill={main} stroke={METAL} />,
    <rect x="38" y="22" width="44" height="15" rx="4" fill={METAL} />,
    label(44, 56, 32, 24),
  ],
  pack: (main) => [
    <rect x="20" y="32" width="80" height="56" rx="9" fill={main} stroke={METAL} />,
    label(58, 46, 32, 28),
  ],
};

export const Drawing: FC<Picture> = ({ shape, colours }) => {
  const paints = colours.map((colour) => PAINTS[colour]);
  return (
    <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 120 120" width="480" height="480" role="img">
      <title>{`A drawing of a ${shape}`}</title>
      <rect width="120" height="120" fill={CLOTH} />
      {SHAPES[shape](paints[0] ?? PAINTS.cream, paints)}
    </svg>
  );
};
