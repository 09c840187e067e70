// Ends with an A, even if one follows the last block.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    string strand, answer;
    cin >> strand;
    string missing = "ACGT";
    for (const char letter : strand) {
        missing.erase(remove(missing.begin(), missing.end(), letter), missing.end());
        if (missing.empty()) {
            answer += letter;
            missing = "ACGT";
        }
    }
    cout << answer << 'A' << '\n';
}
