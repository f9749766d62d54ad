// The chosen files by picker, read when a job starts. Past a limit only their sizes go, and the server refuses them.
async ({ form, pickers, maxFiles, maxBytes }, kind) => {
  const chosen = Object.entries(pickers).map(([name, kinds]) => {
    const isUsed = !kinds.length || kinds.includes(kind);
    return [name, [...((isUsed && document.getElementById(`${form}-${name}`)?.files) || [])]];
  });
  const all = chosen.flatMap(([, files]) => files);
  const fits = all.length <= maxFiles && all.reduce((sum, file) => sum + file.size, 0) <= maxBytes;
  const base64 = (file) =>
    new Promise((resolve) => {
      const reader = new FileReader();
      reader.onloadend = () => resolve(reader.error ? null : (reader.result.split("base64,")[1] ?? ""));
      reader.readAsDataURL(file);
    });
  const read = async (file) => ({ name: file.name, size: file.size, base64: fits ? await base64(file) : null });
  const uploads = {};
  for (const [name, files] of chosen) uploads[name] = await Promise.all(files.map(read));
  return uploads;
}
