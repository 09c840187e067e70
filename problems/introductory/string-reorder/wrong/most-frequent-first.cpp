// Always writes the allowed letter with the most copies left: a valid string, but not the first.
#include <bits/stdc++.h>
using namespace std;

int main() {
    string text;
    cin >> text;
    array<int, 26> copies{};
    for (const char letter : text) ++copies[letter - 'A'];
    int previous = -1;
    for (char& letter : text) {
        int chosen = previous == 0 ? 1 : 0;
        for (int other = 0; other < 26; ++other) {
            if (other != previous && copies[other] > copies[chosen]) chosen = other;
        }
        if (copies[chosen]-- == 0) {
            cout << "-1\n";
            return 0;
        }
        letter = 'A' + chosen;
        previous = chosen;
    }
    cout << text << '\n';
}
