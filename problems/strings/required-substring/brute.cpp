// Brute force: writes out every password and searches it. The letters that the word lacks are all
// written as one '?'.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

string word;
set<char> letters;

long long complete(const string& start, int left) {
    if (left == 0) return start.find(word) != string::npos;
    long long ways = complete(start + '?', left - 1) * (26 - letters.size());
    for (const char letter : letters) ways += complete(start + letter, left - 1);
    return ways % 1'000'000'007;
}

int main() {
    int n;
    cin >> n >> word;
    letters.insert(word.begin(), word.end());
    toolkit::give_up_if(pow(letters.size() + 1, n) > 1e6);
    cout << complete("", n) << '\n';
}
