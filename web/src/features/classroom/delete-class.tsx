// The dialog that deletes a class, and the page for a damaged class.
import { request } from "../../api/client";
import { useAction } from "../../api/hooks";
import { operatorToken } from "../../api/server-info";
import { edition } from "../../platform/edition";
import { taughtClasses } from "../../storage/device";
import { Button } from "../../ui/button";
import { Confirm } from "../../ui/dialog";
import { useTranslate } from "../../ui/i18n";
import { ErrorText, Page } from "../../ui/page";
import { Link, navigate } from "../../ui/router";
import { showToast } from "../../ui/toast";
import { type DialogProps, type OpenDialog, useDialog } from "../../ui/use-dialog";

/** In an edition that devices cannot join, the code only distinguishes unnamed classes. */
export const shouldShowCode = (name?: string) => !edition.ShareFallback || !name;

interface Target {
  code: string;
  /** If undefined, the request uses the operator's token. */
  token: string | undefined;
  name?: string;
  onDeleted?(): void;
}

export function DeleteClassDialog(props: Target & DialogProps) {
  const t = useTranslate();
  const { code, token, name, onDeleted = () => navigate(""), onClose } = props;
  const { run, error } = useAction();
  const deleteClass = async () => {
    if (token) await request("DELETE /api/classes/{code}", { code, token });
    else await request("DELETE /api/own-classes/{code}", { code, token: operatorToken.value });
    taughtClasses.set(taughtClasses.value.filter((savedClass) => savedClass.code !== code));
    showToast(t("refused-class-deleted"));
    onDeleted();
  };
  return (
    <Confirm
      action={t("class-delete")}
      text={t("class-delete-text")}
      onConfirm={() => run(deleteClass)}
      onClose={onClose}
    >
      <b>
        <bdi>{name}</bdi> {shouldShowCode(name) && code}
      </b>
      <ErrorText error={error} />
    </Confirm>
  );
}

export function DeleteClassButton({ openDialog, ...props }: Target & { openDialog: OpenDialog }) {
  return (
    <Button variant="danger" onClick={() => openDialog(DeleteClassDialog, props)}>
      {useTranslate()("class-delete")}
    </Button>
  );
}

/** Replaces the board, so that the teacher can still delete the pupils' names. */
export function DamagedClassPage({ code, token }: { code: string; token: string }) {
  const t = useTranslate();
  const [dialog, openDialog] = useDialog();
  return (
    <Page title={t("class-title", { code })}>
      <div class="panel stack">
        <p class="problem" role="alert">
          {t("class-damaged")}
        </p>
        <div class="row">
          <Link to="" class="button primary">
            {t("home")}
          </Link>
          <DeleteClassButton {...{ code, token, openDialog }} />
        </div>
      </div>
      {dialog}
    </Page>
  );
}
