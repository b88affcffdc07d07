// Shares a page with other devices, by QR code or link.
import "./share.css";
import { useRef } from "preact/hooks";
import { request } from "../../api/client";
import { useAction, useApiQuery } from "../../api/hooks";
import { operatorToken, serverInfo } from "../../api/server-info";
import { edition } from "../../platform/edition";
import { Button } from "../../ui/button";
import { Select } from "../../ui/fields";
import { useTranslate } from "../../ui/i18n";
import { ErrorText } from "../../ui/page";
import { showToast } from "../../ui/toast";
import { preferredAddress, useAddresses } from "./addresses";

const QUIET_ZONE = 4;
// The operator's browser runs on the server's machine, so this is the server's OS too.
const ON_WINDOWS = navigator.userAgent.includes("Windows");

interface Props {
  path: string;
  code?: string;
}

export function Share(props: Props) {
  const Component = edition.ShareFallback ?? NetworkShare;
  return <Component {...props} />;
}

/** Shows a QR code only if the server has an address that other devices can reach. */
function NetworkShare({ path, code }: Props) {
  const t = useTranslate();
  const { operator } = serverInfo.value;
  const { run, busy, error } = useAction();
  const { baseUrl, baseUrls } = useAddresses();
  const openLan = async () => {
    serverInfo.value = await request("POST /api/lan", { token: operatorToken.value });
  };
  return (
    <div class="share stack">
      {baseUrl && <QrImage text={baseUrl + path} />}
      {baseUrl && code && <p>{t("share-or-type", { address: baseUrl.replace(/\/$/, "") })}</p>}
      {code && (
        <p class="table-code">
          <span class="unseen">{t("share-code")} </span>
          {code.slice(0, 3)} {code.slice(3)}
        </p>
      )}
      {!baseUrl && <p>{t(operator ? "share-closed" : "share-closed-restart")}</p>}
      {!baseUrl && operator && (
        <>
          <Button variant="primary big" icon="phone" inactive={busy} onClick={() => run(openLan)}>
            {t("share-open-lan")}
          </Button>
          <p class="soft firewall">{t(ON_WINDOWS ? "firewall-windows" : "firewall-other")}</p>
        </>
      )}
      <ErrorText error={error} />
      <CopyLink link={(baseUrl ?? document.baseURI) + path} />
      {baseUrl && baseUrls.length > 1 && (
        <Select
          label={t("share-address")}
          value={baseUrl}
          values={baseUrls}
          text={(address) => new URL(address).hostname}
          onChange={(address) => preferredAddress.set(address)}
        />
      )}
      <a href="help" target="_blank" class="soft" rel="noopener">
        {t("share-trouble")}
      </a>
    </div>
  );
}

function QrImage({ text }: { text: string }) {
  const t = useTranslate();
  const rows = useApiQuery("POST /api/qr", { body: { text } }).data?.rows ?? [];
  const size = rows.length + 2 * QUIET_ZONE;
  const runs = rows.flatMap((row, y) =>
    [...row.matchAll(/1+/g)].map((run) => `M${run.index} ${y + 0.5}h${run[0].length}`),
  );
  return (
    <svg class="qr" viewBox={`${-QUIET_ZONE} ${-QUIET_ZONE} ${size} ${size}`} role="img">
      <title>{t("share-qr")}</title>
      <path d={runs.join("")} />
    </svg>
  );
}

export function CopyLink({ link }: { link: string }) {
  const t = useTranslate();
  const field = useRef<HTMLInputElement>(null);
  const copyLink = async () => {
    field.current?.select();
    try {
      await navigator.clipboard.writeText(link);
    } catch {
      // The Clipboard API is unavailable over plain HTTP, where `execCommand` still works.
      if (!document.execCommand("copy")) return showToast(t("share-copy-yourself"));
    }
    showToast(t("share-copied"));
  };
  return (
    <div class="copy-link">
      <input ref={field} class="input" readOnly value={link} aria-label={t("share-link")} />
      <Button icon="link" onClick={copyLink}>
        {t("share-copy")}
      </Button>
    </div>
  );
}
