// The digit keys of an on-screen keypad, in a keyboard's order.
import { Button } from "../../ui/button";

export function DigitButtons(props: { variant: string; onDigit(digit: string): void }) {
  return [..."1234567890"].map((digit) => (
    <Button key={digit} variant={props.variant} onClick={() => props.onDigit(digit)}>
      {digit}
    </Button>
  ));
}
