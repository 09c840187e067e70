// Lists the submasks of the low ten bits in advance, and those of the high ten for each different
// question. O(n + 3^10 * 2^10).
#include <bits/stdc++.h>
using namespace std;

constexpr int kAll = (1 << 20) - 1;

class Subsets {
public:
    Subsets(const vector<int>& values, int flip) {
        vector<array<int, 1024>> copies(1024);
        for (const int value : values) ++copies[(value ^ flip) % 1024][(value ^ flip) / 1024];
        for (int low = 0; low < 1024; ++low) {
            array<int, 1024> row = copies[0];
            for (int part = low; part > 0; part = (part - 1) & low) {
                for (int high = 0; high < 1024; ++high) row[high] += copies[part][high];
            }
            rows_.push_back(row);
        }
    }

    int count(int mask) {
        if (known_[mask] >= 0) return known_[mask];
        const auto& row = rows_[mask % 1024];
        const int high = mask / 1024;
        int total = row[0];
        for (int part = high; part > 0; part = (part - 1) & high) total += row[part];
        return known_[mask] = total;
    }

private:
    vector<array<int, 1024>> rows_;
    vector<int> known_ = vector<int>(kAll + 1, -1);
};

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<int> x(n);
    for (int& value : x) cin >> value;
    Subsets plain(x, 0), flipped(x, kAll);
    for (const int value : x) {
        cout << plain.count(value) << ' ' << flipped.count(kAll - value) << ' '
             << n - plain.count(kAll - value) << '\n';
    }
}
