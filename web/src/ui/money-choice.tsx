// The currency selector. It applies to this device's printouts and the rooms that it creates.
import { useState } from "preact/hooks";
import { Select } from "./fields";
import { useTranslate } from "./i18n";
import { activeSymbol, isSymbol, MAX_SYMBOL_LENGTH, preferredSymbol } from "./money";

const PRESET_SYMBOLS = ["", "R$", "€", "$", "£"];

export function MoneyChoice() {
  const t = useTranslate();
  const symbol = activeSymbol.value;
  const [typing, setTyping] = useState(false);
  const isCustom = typing || !PRESET_SYMBOLS.includes(symbol);
  return (
    <>
      <Select
        label={t("money-symbol")}
        value={isCustom ? null : symbol}
        values={[...PRESET_SYMBOLS, null]}
        text={(option) => (option === null ? t("money-other") : option || t("money-own"))}
        onChange={(option) => {
          setTyping(option === null);
          if (option !== null) preferredSymbol.set(option);
        }}
      />
      {isCustom && (
        <label class="field inline">
          {t("money-typed")}
          <input
            class="input"
            size={MAX_SYMBOL_LENGTH}
            maxLength={MAX_SYMBOL_LENGTH}
            value={symbol}
            onInput={({ currentTarget }) => {
              setTyping(true);
              currentTarget.value = [...currentTarget.value].filter(isSymbol).join("");
              preferredSymbol.set(currentTarget.value);
            }}
          />
        </label>
      )}
    </>
  );
}
