// Cover art for the home page.

const STRIPES = [0, 1, 2, 3, 4, 5];

export const Cover = () => (
  <svg viewBox="0 0 240 140" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
    <path d="M0 0h240v140H0z" fill="#bfe6ff" />
    <g stroke="#33290f" stroke-width="2.5" stroke-linejoin="round" stroke-linecap="round">
      <path d="M210 5v5M210 50v5M185 30h5M230 30h5M192 12l4 4M224 44l4 4M228 12l-4 4M196 44l-4 4" />
      <circle cx="210" cy="30" r="14" fill="#ffd93b" />
      <path d="M14 48a8 8 0 010-16 11 11 0 0121-2 9 9 0 011 18z" fill="#fff" />
      <path d="M-5 112q60-18 125-6t125-4v45H-5z" fill="#7cc96f" />
      <path d="M70 40h6v52h-6zM164 40h6v52h-6z" fill="#b9793a" />
      {STRIPES.map((index) => (
        <path
          key={index}
          d={`M${72 + index * 16} 16h16L${80 + index * 20} 40a10 9 0 01-20 0z`}
          fill={index % 2 ? "#fffdf6" : "#e63e4e"}
        />
      ))}
      <path d="M68 94h104v36H68z" fill="#f3c583" />
      <rect x="62" y="88" width="116" height="8" rx="3" fill="#b9793a" />
      <path d="M108 65c12-2 12 16 1 15" fill="none" />
      <path d="M85 58h22q6 18 2 30H89q-4-12 1-24z" fill="#ffd93b" />
      <path d="M127 72h13l-2 16h-9zM145 72h13l-2 16h-9z" fill="#ffe98f" />
      <path d="M134 80l3-15M152 80l3-15" stroke="#c62f3e" />
      <path d="M101 113l4-3c4-12 26-12 30 0l4 3-4 3c-4 12-26 12-30 0z" fill="#ffd93b" />
      <path d="M115 109v1m10-1v1m-10 5q5 4 10 0" fill="none" stroke-width="2" />
      <path d="M27 98h5v28h-5z" fill="#b9793a" />
      <path d="M10 80h32l11 11-11 11H10z" fill="#ff9f6b" />
      <path d="M17 88h22M17 95h14" />
      <circle cx="213" cy="112" r="11" fill="#dfe5ea" />
      <circle cx="199" cy="120" r="12" fill="#ffd04d" />
      <path d="M203 117a5 5 0 100 6M199 112v16" fill="none" stroke-width="2" />
    </g>
  </svg>
);
