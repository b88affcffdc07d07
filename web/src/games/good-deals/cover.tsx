// Cover art for the home page.

const CARD = "M-26-38h52q6 0 6 6v64q0 6-6 6h-52q-6 0-6-6v-64q0-6 6-6z";
const BILL = "M-25-13h50v26h-50zM-7 0a7 7 0 1 0 14 0A7 7 0 1 0-7 0M-18 0h3m30 0h3";

export const Cover = () => (
  <svg viewBox="0 0 240 140" aria-hidden="true">
    <path d="M0 0h240v140H0z" fill="#bfe6ff" />
    <g stroke="#33290f" stroke-width="2.5" stroke-linejoin="round" stroke-linecap="round">
      <path d="M-3 108h246v35H-3z" fill="#3c9a68" />
      <path
        d="M-3-3h246v15H240a15 12 0 0 1-30 0 15 12 0 0 1-30 0 15 12 0 0 1-30 0 15 12 0 0 1-30 0 15 12 0 0 1-30 0 15 12 0 0 1-30 0 15 12 0 0 1-30 0A15 12 0 0 1 0 12h-3z"
        fill="#fff"
      />
      <path
        d="M0-3v15a15 12 0 0 0 30 0V-3m30 0v15a15 12 0 0 0 30 0V-3m30 0v15a15 12 0 0 0 30 0V-3m30 0v15a15 12 0 0 0 30 0V-3"
        fill="#ec5248"
      />
      <g transform="translate(58 78)rotate(-12)">
        <path d={CARD} fill="#fffdf6" />
        <path d="M4 10Q0 24-14 24" fill="none" />
        <path d="M4-28l-20 16H4zM4 12v-24h18z" fill="#ec5248" />
        <path d="M4-28l18 16H4zM4 12l-20-24H4z" fill="#3f96e8" />
      </g>
      <g transform="translate(182 78)rotate(12)">
        <path d={CARD} fill="#fffdf6" />
        <path d="M0-27Q18-12 20 5H0z" fill="#fff" />
        <path d="M-5-18V5h-16z" fill="#ffd93b" />
        <path d="M-23 10h46l-8 12h-30z" fill="#ec5248" />
      </g>
      <g transform="translate(120 70)">
        <path d={CARD} fill="#ffeea3" />
        <path d="M-8 16q0 9 8 15 8-6 8-15z" fill="#ff9838" />
        <path d="M-10 0q-13 8-11 23l13-8zM10 0q13 8 11 23L8 15z" fill="#ec5248" />
        <path d="M0-30q18 16 9 46H-9q-9-30 9-46z" fill="#fff" />
        <circle cy="-7" r="5.5" fill="#3f96e8" />
      </g>
      <path d={BILL} transform="translate(78 119)rotate(-10)" fill="#b9e6a6" />
      <path d={BILL} transform="translate(162 119)rotate(12)" fill="#a9d6ff" />
      <path d={BILL} transform="translate(120 120)rotate(3)" fill="#ffbd8a" />
    </g>
  </svg>
);
