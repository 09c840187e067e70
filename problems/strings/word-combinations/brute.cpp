// Brute force: writes out every sequence of words that spells the message.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

string message;
vector<string> words;
int steps = 0;

int spell(size_t written) {
    if (written == message.size()) return 1;
    int ways = 0;
    for (const string& word : words) {
        toolkit::give_up_if(++steps > 3'000'000);
        if (message.compare(written, word.size(), word) == 0) ways += spell(written + word.size());
    }
    return ways;
}

int main() {
    ios::sync_with_stdio(false);
    int k;
    cin >> message >> k;
    words.resize(k);
    for (string& word : words) cin >> word;
    cout << spell(0) << '\n';
}
