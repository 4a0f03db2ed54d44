/* A program that starts a child process, after which both hang. The child leaves a file to show
 * that it ran. */
#include <process.h>
#include <stdio.h>
#include <windows.h>

int main(int count, char **words) {
    if (count == 1)
        _spawnl(_P_NOWAIT, words[0], words[0], "child", NULL);
    else
        fclose(fopen("child-ran", "w"));
    Sleep(INFINITE);
}
