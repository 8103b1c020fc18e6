#include <koro/Modules/Saves/SaveSlot.h>

#include <koro/Commons/Core/Detail/Storage.h>
#include <koro/Commons/Core/Detail/Utf8.h>
#include <koro/Commons/Core/Log.h>
#include <koro/Modules/Saves/Detail/SaveFile.h>
#include <koro/Modules/Saves/Detail/UnlistedFields.h>

#include <fmt/core.h>

#include <algorithm>
#include <chrono>
#include <future>
#include <mutex>
#include <utility>

namespace koro
{

struct SaveSlot::State
{
    using Clock = std::chrono::steady_clock;

    /// Those that have a file. std::exit runs no destructor of a local World, so they are written then too.
    struct Open
    {
        std::mutex mutex;
        std::vector<State*> slots;
    };
    static Open& GetOpen();

    void Change(SaveEntries::Row& row, SharedSaveValue value);
    void DropRemovedRows();
    /// Moves what has changed into `unwritten`.
    void GatherChanges();
    void CollectWrite();
    void Write();
    void WriteLast() noexcept;

    SaveContents opening;
    std::string problem;
    SaveEntries values;
    /// Each once.
    std::vector<SaveEntries::Row*> changed;
    /// Since the rows of removed keys were last dropped.
    std::size_t removals = 0;
    bool isCleared = false;
    Clock::time_point nextWrite;
    bool isFailing = false;

    // While `writing` is valid, its thread has these two.
    std::optional<SaveFile> file;
    SaveChanges unwritten;
    std::future<void> writing;
};

SaveSlot::State::Open& SaveSlot::State::GetOpen()
{
    static Open* const open = [] {
        Storage::Get().CallBeforeExit([] {
            const std::lock_guard lock(GetOpen().mutex);
            for (State* slot : GetOpen().slots) slot->WriteLast();
        });
        return new Open;  // never freed, as a global World may outlast any static
    }();
    return *open;
}

void SaveSlot::State::Change(SaveEntries::Row& row, SharedSaveValue value)
{
    row.item.value = std::move(value);
    if (file && !std::exchange(row.item.isChanged, true)) changed.push_back(&row);
}

void SaveSlot::State::GatherChanges()
{
    SaveChanges changes{.clearsFirst = std::exchange(isCleared, false), .values = {}};
    changes.values.reserve(changed.size());
    for (SaveEntries::Row* row : changed)
    {
        changes.values.push_back({row->key, row->item.value});
        row->item.isChanged = false;
    }
    changed.clear();
    unwritten.Append(std::move(changes));
}

void SaveSlot::State::DropRemovedRows()
{
    values.EraseIf([](const SaveEntries::Row& row) { return !row.item.value && !row.item.isChanged; });
    changed.clear();
    for (SaveEntries::Row& row : values.GetRows())
        if (row.item.isChanged) changed.push_back(&row);
    removals = 0;
}

/// Waits for the thread. A run of failures is reported once.
void SaveSlot::State::CollectWrite()
{
    if (!writing.valid()) return;
    try
    {
        writing.get();
        isFailing = false;
    }
    catch (const std::exception& error)
    {
        if (!std::exchange(isFailing, true))
            Log(LogLevel::Error,
                fmt::format("{} The last save is whole, and this one will be tried again.", error.what()));
    }
}

void SaveSlot::State::Write()
{
    if (unwritten.IsEmpty()) return;
    file->Write(unwritten);
    unwritten = {};
}

void SaveSlot::State::WriteLast() noexcept
{
    try
    {
        if (writing.valid()) writing.wait();
        GatherChanges();
        Write();
    }
    catch (const std::exception& error)
    {
        Log(LogLevel::Error, fmt::format("{} The last save is whole, but the latest changes are lost.", error.what()));
    }
}

SaveSlot::SaveSlot(const std::string& folder, const std::string& name) : mState(std::make_unique<State>())
{
    mState->opening.slot = name;
    mState->file.emplace(folder, mState->opening, mState->values);
    mState->problem = mState->opening.problem;
    const std::lock_guard lock(State::GetOpen().mutex);
    State::GetOpen().slots.push_back(mState.get());
}

SaveSlot::SaveSlot(SaveContents contents) : mState(std::make_unique<State>())
{
    mState->opening = std::move(contents);
    mState->problem = mState->opening.problem;
    try
    {
        mState->values = ParseSaveValues(mState->opening.text);
    }
    catch (const Error& cause)
    {
        throw Error(fmt::format("The save \"{}\" cannot be used: {}.", mState->opening.slot, cause.what()));
    }
}

SaveSlot::~SaveSlot()
{
    if (!mState->file) return;
    const std::lock_guard lock(State::GetOpen().mutex);
    std::erase(State::GetOpen().slots, mState.get());
    mState->WriteLast();
}

SharedSaveValue SaveSlot::Find(std::string_view key) const
{
    const SaveEntries::Row* row = mState->values.Find(key);
    return row ? row->item.value : nullptr;
}

void SaveSlot::FailToGet(std::string_view key, const Error& cause) const
{
    const std::string path = GetPath();
    throw Error(fmt::format("Cannot get \"{}\" from the save \"{}\": {}. Ask for the type that was set; the default "
                            "value's type decides.",
                            key, path.empty() ? mState->opening.slot : path, cause.what()));
}

void SaveSlot::Store(std::string_view key, detail::DataValue value)
{
    SaveEntries::Row* row = mState->values.Find(key);
    if (row && row->item.value) KeepUnlistedFields(*row->item.value, value);
    if (row && row->item.value && *row->item.value == value) return;
    try
    {
        CheckIsSavable(row ? "" : key, value);
    }
    catch (const Error& cause)
    {
        throw Error(fmt::format("Cannot set \"{}\" in the save \"{}\": {}.", key, mState->opening.slot, cause.what()));
    }
    mState->Change(row ? *row : mState->values.FindOrAdd(key),
                   std::make_shared<const detail::DataValue>(std::move(value)));
}

void SaveSlot::Remove(std::string_view key)
{
    // A file that could not be read may have the key.
    const bool mayBeStored = !GetProblem().empty() && FindInvalidUtf8(key) == key.npos;
    if (!Has(key) && !mayBeStored) return;
    mState->Change(mState->values.FindOrAdd(key), nullptr);
    if (2 * ++mState->removals > mState->values.GetRows().size()) mState->DropRemovedRows();
}

void SaveSlot::Clear()
{
    if (IsEmpty() && GetProblem().empty()) return;
    mState->changed.clear();
    mState->values = {};
    mState->problem.clear();
    mState->isCleared = true;
}

bool SaveSlot::IsEmpty() const
{
    return std::ranges::none_of(mState->values.GetRows(), [](const auto& row) { return row.item.value != nullptr; });
}

std::vector<std::string> SaveSlot::GetKeys() const
{
    std::vector<std::string> keys;
    for (const auto& [key, entry] : mState->values.GetRows())
        if (entry.value) keys.push_back(key);
    std::sort(keys.begin(), keys.end());
    return keys;
}

void SaveSlot::Flush()
{
    if (!mState->file) return;
    mState->CollectWrite();
    mState->GatherChanges();
    mState->Write();
}

void SaveSlot::WriteSoon()
{
    using namespace std::chrono_literals;
    State& state = *mState;
    if (!state.file || (state.writing.valid() && state.writing.wait_for(0s) != std::future_status::ready)) return;
    state.CollectWrite();
    const bool hasChanges = state.isCleared || !state.changed.empty() || !state.unwritten.IsEmpty();
    if (!hasChanges || State::Clock::now() < state.nextWrite) return;

    // A value that is set in every step is not to wear the disk.
    const State::Clock::time_point start = State::Clock::now();
    state.nextWrite = start + 500ms;
    state.GatherChanges();
    const bool isInline = !Storage::Get().WritesInBackground();
    state.writing = std::async(isInline ? std::launch::deferred : std::launch::async, [&state] { state.Write(); });
    if (!isInline) return;

    // A browser's tab may close at any moment, so there it is written as often as a twentieth of the time allows.
    state.CollectWrite();
    if (!state.isFailing) state.nextWrite = std::min(state.nextWrite, start + 20 * (State::Clock::now() - start));
}

const std::string& SaveSlot::GetProblem() const
{
    return mState->problem;
}

const SaveContents& SaveSlot::GetOpeningContents() const
{
    return mState->opening;
}

std::string SaveSlot::GetPath() const
{
    if (mState->writing.valid()) mState->writing.wait();
    return mState->file ? mState->file->GetPath() : "";
}

}  // namespace koro
