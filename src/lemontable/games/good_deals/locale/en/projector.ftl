deals-slip-ask = Write the number of the product that you will sell.
deals-slip-reveal = Reveal the sale
