// Lets a pupil release their name before they are seated.
import { request } from "../../../api/client";
import type { PupilStatus } from "../../../api/wire.generated";
import { removeToken } from "../../../storage/device";
import { ActionButton } from "../../../ui/action-button";
import { useTranslate } from "../../../ui/i18n";
import { Page } from "../../../ui/page";

type JoinedPupil = Pick<PupilStatus, "name" | "standing"> & { token: string };

function ReleaseNameButton({ code, token, label }: { code: string; token: string; label: string }) {
  const releaseName = async () => {
    await request("DELETE /api/classes/{code}/pupils", { code, token });
    removeToken(code, token);
  };
  return (
    <ActionButton guarded icon="back" action={releaseName}>
      {label}
    </ActionButton>
  );
}

/** Shows a button for each pupil on this device, to undo choosing the wrong name. */
export function ReleaseNameButtons({ code, pupils }: { code: string; pupils: JoinedPupil[] }) {
  const t = useTranslate();
  return pupils.map(({ token, name }) => {
    const label = pupils.length > 1 ? t("class-not-named", { name }) : t("class-not-me");
    return <ReleaseNameButton key={token} {...{ code, token, label }} />;
  });
}

/** The page shown while the pupil's `standing` is "waiting" or "declined". */
export function AwaitingApproval({ code, pupil }: { code: string; pupil: JoinedPupil }) {
  const t = useTranslate();
  const { name, standing, token } = pupil;
  return (
    <Page title={t("class-title", { code })}>
      <div class="panel stack class-welcome" role="status">
        <h2>{t(`class-approval-${standing}`, { name })}</h2>
      </div>
      <ReleaseNameButton {...{ code, token }} label={t("class-approval-again")} />
    </Page>
  );
}
