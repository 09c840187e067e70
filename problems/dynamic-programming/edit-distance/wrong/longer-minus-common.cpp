// Keeps a longest common subsequence, and charges only for the other letters of the longer word.
#include <bits/stdc++.h>
using namespace std;

int main() {
    string a, b;
    cin >> a >> b;
    vector<int> above(b.size() + 1), row = above;
    for (const char letter : a) {
        for (size_t j = 1; j <= b.size(); ++j)
            row[j] = max({above[j - 1] + (letter == b[j - 1]), above[j], row[j - 1]});
        above.swap(row);
    }
    cout << max(a.size(), b.size()) - above.back() << '\n';
}
