// The link from a progress page back to the child's home page.
import { useTranslate } from "../../ui/i18n";
import { Icon } from "../../ui/icon";
import { Link } from "../../ui/router";

export const AdventuresLink = () => (
  <Link to="me" class="button plain" label={useTranslate()("adventures")}>
    <Icon name="back" />
    <Icon name="crown" />
  </Link>
);
