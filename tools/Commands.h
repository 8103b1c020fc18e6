// The subcommands of `koro`. Each has a file of its own, a declaration here and a line in Main.cpp.
//
// A subcommand adds itself to the app and does its work in a callback. To fail, it throws: Main.cpp prints the message
// and exits with 1. For another exit code, throw CLI::RuntimeError(code).
#pragma once

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

namespace koro
{

void AddDoctorCommand(CLI::App& app);
void AddFigureCommand(CLI::App& app);
void AddInspectCommand(CLI::App& app);
void AddNewCommand(CLI::App& app);
void AddPackageCommand(CLI::App& app);
void AddTraceCommand(CLI::App& app);
void AddViewCommand(CLI::App& app);

}  // namespace koro
