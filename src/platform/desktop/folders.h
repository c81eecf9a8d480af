// Where the desktop program finds and keeps things. Each path is the caller's to free, or NULL.
#pragma once

char *folder_of_program(void);
// These two are made if they are not there.
char *folder_of_runs(void);
char *folder_of_saves(void);
// It need not exist.
char *settings_file_path(void);
