import { useEffect, useState } from "preact/hooks";
import { useHost } from "../host";
import { useNotes } from "../notes";
import { Typed } from "./fields";
import { Section } from "./section";
import { useSetup } from "./use-setup";

const WITHOUT_PHOTOS = /^media-source:\/\/(tts|camera|radio_browser)$/;

/** As Home Assistant's media browser describes it. */
interface Media {
  title: string;
  media_content_id: string;
  media_class: string;
  can_expand: boolean;
  children?: Media[];
}

export function Photos() {
  const { texts } = useHost();
  const { album, change } = useSetup();
  const [isBrowsing, setBrowsing] = useState(false);
  const choose = (photo_folder: string) => {
    setBrowsing(false);
    change({ photo_folder }, ["idle", "rest"]);
  };
  const path = album.replace(/^media-source:\/\/(media_source\/local\/\.?)?/, "");
  return (
    <Section title={texts.photos} names={["photo_folder", "photo_seconds"]}>
      <div class="line">
        <p class="grow folder">{path || texts.allMedia}</p>
        <button type="button" aria-expanded={isBrowsing} onClick={() => setBrowsing(!isBrowsing)}>
          {texts.browse}
        </button>
        <Typed name="photo_seconds" label={texts.secondsEach} range={[5, 86400]} />
      </div>
      {isBrowsing && <FolderBrowser onChoose={choose} />}
    </Section>
  );
}

function FolderBrowser({ onChoose }: { onChoose(id: string): void }) {
  const { connection, texts } = useHost();
  const { view, setNotes, fail } = useNotes();
  const [trail, setTrail] = useState<Media[]>([]);
  const [children, setChildren] = useState<Media[]>([]);
  const here = trail[trail.length - 1];

  useEffect(() => {
    let isCurrent = true;
    setChildren([]);
    setNotes([]);
    connection
      .sendMessagePromise<Media>({
        type: "media_source/browse_media",
        media_content_id: here?.media_content_id,
      })
      .then(
        (found) => isCurrent && setChildren(found.children ?? []),
        (refusal) => isCurrent && fail(refusal),
      );
    return () => {
      isCurrent = false;
    };
  }, [here]);

  return (
    <>
      <h3>{trail.map((one) => one.title).join(" / ") || texts.mediaSources}</h3>
      <div class="folders">
        {here && (
          <button type="button" onClick={() => setTrail(trail.slice(0, -1))}>
            ← {texts.back}
          </button>
        )}
        {children
          .filter((one) => one.can_expand && !WITHOUT_PHOTOS.test(one.media_content_id))
          .map((folder) => (
            <button
              key={folder.media_content_id}
              type="button"
              onClick={() => setTrail([...trail, folder])}
            >
              {folder.title}
            </button>
          ))}
      </div>
      {view}
      {here && (
        <div class="line">
          <button type="button" class="primary" onClick={() => onChoose(here.media_content_id)}>
            {texts.useFolder}
          </button>
          <p class="hint">
            {texts.photoCount(children.filter((one) => one.media_class === "image").length)}
          </p>
        </div>
      )}
    </>
  );
}
