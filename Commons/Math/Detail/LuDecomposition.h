// Gaussian elimination with partial pivoting, for Matrix3 and Matrix4. It factors A, with its rows reordered, into a
// lower and an upper triangle: P A = L U. Triangles are easy to solve, which gives the determinant and the inverse.
// It works in doubles, whose range holds any product of four floats.
#pragma once

#include <cmath>
#include <cstddef>
#include <limits>
#include <optional>
#include <type_traits>
#include <utility>

namespace koro
{

template <std::size_t N>
class LuDecomposition
{
public:
    explicit LuDecomposition(const float (&matrix)[N][N])
    {
        for (std::size_t row = 0; row < N; ++row)
        {
            mSourceRow[row] = row;
            for (std::size_t column = 0; column < N; ++column) mLu[row][column] = matrix[row][column];
        }
        for (std::size_t step = 0; step < N && mDeterminant != 0; ++step)
        {
            RaiseLargestPivot(step);
            mDeterminant *= mLu[step][step];
            if (mDeterminant != 0) EliminateBelow(step);
        }
    }

    double GetDeterminant() const { return mDeterminant; }

    /// Solves A X = I, a whole row of X at a time. The determinant must not be zero.
    void Invert(double (&x)[N][N]) const
    {
        // Downwards through L, whose diagonal is all ones...
        for (std::size_t row = 0; row < N; ++row)
        {
            for (std::size_t column = 0; column < N; ++column) x[row][column] = column == mSourceRow[row];
            for (std::size_t above = 0; above < row; ++above) Subtract(x[row], mLu[row][above], x[above]);
        }
        // ...then upwards through U.
        for (std::size_t row = N; row-- > 0;)
        {
            for (std::size_t below = row + 1; below < N; ++below) Subtract(x[row], mLu[row][below], x[below]);
            for (double& entry : x[row]) entry /= mLu[row][row];
        }
    }

private:
    /// Dividing by the largest entry left in the column keeps rounding errors from growing.
    void RaiseLargestPivot(std::size_t step)
    {
        std::size_t best = step;
        for (std::size_t row = step + 1; row < N; ++row)
            if (std::abs(mLu[row][step]) > std::abs(mLu[best][step])) best = row;
        if (best == step) return;
        std::swap(mLu[step], mLu[best]);
        std::swap(mSourceRow[step], mSourceRow[best]);
        mDeterminant = -mDeterminant;
    }

    /// Clears the column under the pivot, and keeps in each cleared place the multiple that cleared it: that is L.
    void EliminateBelow(std::size_t step)
    {
        for (std::size_t row = step + 1; row < N; ++row)
        {
            const double multiple = mLu[row][step] /= mLu[step][step];
            for (std::size_t column = step + 1; column < N; ++column)
            {
                // When two numbers cancel to their last digits, what is left is rounding and must not be a pivot.
                const double rest = mLu[row][column] - multiple * mLu[step][column];
                mLu[row][column] = std::abs(rest) < 1e-12 * std::abs(mLu[row][column]) ? 0 : rest;
            }
        }
    }

    static void Subtract(double (&row)[N], double multiple, const double (&other)[N])
    {
        for (std::size_t column = 0; column < N; ++column) row[column] -= multiple * other[column];
    }

    double mLu[N][N];
    std::size_t mSourceRow[N];
    double mDeterminant = 1;
};

/// Nothing if the matrix is singular as far as floats can tell, or if floats cannot hold it or its inverse.
template <typename Matrix>
std::optional<Matrix> InverseByLu(const Matrix& matrix)
{
    constexpr std::size_t kSize = std::extent_v<decltype(Matrix::m)>;
    const LuDecomposition<kSize> lu(matrix.m);
    if (lu.GetDeterminant() == 0) return std::nullopt;
    double exact[kSize][kSize];
    lu.Invert(exact);

    // Changing the entry a[i][j] by a fraction e changes the determinant by the fraction e a[i][j] inverse[j][i]. If
    // rounding the entries could account for all of the determinant, it may as well be zero. Scaling a row or a
    // column leaves these products as they are, so the verdict does not depend on units.
    Matrix inverse;
    double sensitivity = 0;
    for (std::size_t i = 0; i < kSize; ++i)
    {
        for (std::size_t j = 0; j < kSize; ++j)
        {
            sensitivity += std::abs(matrix.m[i][j] * exact[j][i]);
            inverse.m[i][j] = static_cast<float>(exact[i][j]);
        }
    }
    if (sensitivity * std::numeric_limits<float>::epsilon() < 1 && IsFinite(inverse)) return inverse;
    return std::nullopt;
}

}  // namespace koro
