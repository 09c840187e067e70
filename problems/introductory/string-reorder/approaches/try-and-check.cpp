// Takes the first letter after which the rest still fits. Knowing how many letters have each
// number of copies keeps the largest number at hand. O(26 n).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    string text, result;
    cin >> text;
    const int n = text.size();
    map<char, int> copies;
    for (const char letter : text) ++copies[letter];
    vector<int> letters_with(n + 1);
    for (const auto& [letter, times] : copies) ++letters_with[times];
    for (int rest = n - 1, most = n; rest >= 0; --rest) {
        while (letters_with[most] == 0) --most;
        const auto chosen = find_if(copies.begin(), copies.end(), [&](const auto& entry) {
            const auto [letter, times] = entry;
            if (!result.empty() && letter == result.back()) return false;
            const int most_after = times == most && letters_with[most] == 1 ? most - 1 : most;
            return times - 1 <= rest / 2 && most_after <= (rest + 1) / 2;
        });
        if (chosen == copies.end()) {
            result = "-1";
            break;
        }
        result += chosen->first;
        --letters_with[chosen->second];
        ++letters_with[--chosen->second];
        if (chosen->second == 0) copies.erase(chosen);
    }
    cout << result << '\n';
}
